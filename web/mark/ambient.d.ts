/** Set by bundle.mjs: the script of the marking's frame, and the address of the judge's worker. */
declare const MARKING_FRAME_SCRIPT: string;
declare const JUDGE_PATH: string;
