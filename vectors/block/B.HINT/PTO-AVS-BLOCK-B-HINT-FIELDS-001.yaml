id: PTO-AVS-BLOCK-B-HINT-FIELDS-001
summary: "B.HINT: advice"
instruction: B.HINT
origin: avs fill, with the model's results
rule: No hint changes where a bundle goes
expect: {tpc: 0xa00, s2: 0xa0}
cases:
- name: BR.likely, TEMP.hot, taken
  run: BSTART COND, 0x480; B.HINT BR.likely, TEMP.hot, 0xfff; setc.eq zero, zero; lsrget 2, ->s2; BSTOP
- name: BR.likely, TEMP.hot, not taken
  run: BSTART COND, 0x480; B.HINT BR.likely, TEMP.hot, 0; setc.ne zero, zero; lsrget 2, ->s2; BSTOP
  expect: {s2: 32}
- name: BR.unlikely, TEMP.warm, taken
  run: BSTART COND, 0x480; B.HINT BR.unlikely, TEMP.warm, 1; setc.eq zero, zero; lsrget 2, ->s2; BSTOP
- name: BR.unlikely, TEMP.warm, not taken
  run: BSTART COND, 0x480; B.HINT BR.unlikely, TEMP.warm, 0x800; setc.ne zero, zero; lsrget 2, ->s2; BSTOP
  expect: {s2: 32}
- name: NOBR.likely, TEMP.cool, taken
  run: BSTART COND, 0x480; B.HINT NOBR.likely, TEMP.cool, 0x7ff; setc.eq zero, zero; lsrget 2, ->s2; BSTOP
- name: NOBR.likely, TEMP.cool, not taken
  run: BSTART COND, 0x480; B.HINT NOBR.likely, TEMP.cool, 0xfff; setc.ne zero, zero; lsrget 2, ->s2; BSTOP
  expect: {s2: 32}
- name: NOBR.unlikely, TEMP.none, taken
  run: BSTART COND, 0x480; B.HINT NOBR.unlikely, TEMP.none, 0; setc.eq zero, zero; lsrget 2, ->s2; BSTOP
- name: NOBR.unlikely, TEMP.none, not taken
  run: BSTART COND, 0x480; B.HINT NOBR.unlikely, TEMP.none, 1; setc.ne zero, zero; lsrget 2, ->s2; BSTOP
  expect: {s2: 32}
