id: PTO-AVS-BLOCK-B-HINT-FIELDS-001
summary: Every value of B.HINT's fields is accepted, and is only advice
instruction: B.HINT
origin: avs fill, with the model's results
rule: No hint changes where a bundle goes
cases:
- name: BR.likely, taken
  run: BSTART COND, 0x480; B.HINT BR.likely, TEMP.hot, 0xfff; setc.eq zero, zero; lsrget 2, ->a0; BSTOP
  expect: {tpc: 0xa00, a0: 0xa0}
- name: BR.likely, not taken
  run: BSTART COND, 0x480; B.HINT BR.likely, TEMP.hot, 0; setc.ne zero, zero; lsrget 2, ->a0; BSTOP
  expect: {a0: 32}
- name: BR.unlikely, taken
  run: BSTART COND, 0x480; B.HINT BR.unlikely, TEMP.warm, 0xfff; setc.eq zero, zero; lsrget 2, ->a0; BSTOP
  expect: {tpc: 0xa00, a0: 0xa0}
- name: BR.unlikely, not taken
  run: BSTART COND, 0x480; B.HINT BR.unlikely, TEMP.warm, 0; setc.ne zero, zero; lsrget 2, ->a0; BSTOP
  expect: {a0: 32}
- name: NOBR.likely, taken
  run: BSTART COND, 0x480; B.HINT NOBR.likely, TEMP.cool, 0xfff; setc.eq zero, zero; lsrget 2, ->a0; BSTOP
  expect: {tpc: 0xa00, a0: 0xa0}
- name: NOBR.likely, not taken
  run: BSTART COND, 0x480; B.HINT NOBR.likely, TEMP.cool, 0; setc.ne zero, zero; lsrget 2, ->a0; BSTOP
  expect: {a0: 32}
- name: NOBR.unlikely, taken
  run: |
    BSTART COND, 0x480
    B.HINT NOBR.unlikely, TEMP.none, 0xfff
    setc.eq zero, zero
    lsrget 2, ->a0
    BSTOP
  expect: {tpc: 0xa00, a0: 0xa0}
- name: NOBR.unlikely, not taken
  run: BSTART COND, 0x480; B.HINT NOBR.unlikely, TEMP.none, 0; setc.ne zero, zero; lsrget 2, ->a0; BSTOP
  expect: {a0: 32}
