id: PTO-AVS-SYS-SETC-TGT-SOURCE-001
summary: "SETC.TGT: missing sources"
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: An unavailable source is illegal, in any bundle that has a target
breaks: queue-source-available
expect: {fault: IllegalInstruction}
cases:
- name: t#1 after BSTART.STD FALL
  run: BSTART.STD FALL; setc.tgt t#1
- name: u#1 after BSTART.STD FALL
  run: BSTART.STD FALL; setc.tgt u#1
- name: t#1 after BSTART.FP FALL
  run: BSTART.FP FALL; setc.tgt t#1
- name: u#1 after BSTART.FP FALL
  run: BSTART.FP FALL; setc.tgt u#1
- name: t#1 after BSTART COND, 8
  run: BSTART COND, 8; setc.tgt t#1
- name: u#1 after BSTART COND, 8
  run: BSTART COND, 8; setc.tgt u#1
- name: t#1 after BSTART.CALL 8, 2, ->ra
  run: BSTART.CALL 8, 2, ->ra; setc.tgt t#1
  expect: {fault: IllegalInstruction, ra: 0x106}
- name: u#1 after BSTART.CALL 8, 2, ->ra
  run: BSTART.CALL 8, 2, ->ra; setc.tgt u#1
  expect: {fault: IllegalInstruction, ra: 0x106}
