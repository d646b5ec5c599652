/** What script adds to the pages that work without it. */

import { extendBackdrops } from "./common/backdrops";
import { extendMenus } from "./common/menus";
import { offerSuggestions } from "./common/suggestions";
import { offerCopying } from "./exhibits/citing";
import { offerPrinting } from "./exhibits/printing";
import "./exhibits/views";
import { offerList } from "./list/keeping";
import "./scale/lineup";

extendBackdrops();
extendMenus();
offerCopying();
offerList();
offerPrinting();
offerSuggestions();
