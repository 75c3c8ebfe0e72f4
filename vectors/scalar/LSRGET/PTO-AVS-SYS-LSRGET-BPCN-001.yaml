id: PTO-AVS-SYS-LSRGET-BPCN-001
summary: "LSRGET: targets"
instruction: LSRGET
origin: avs fill, with the model's results
rule: Register 1 is the bundle's target, whether or not it will be taken
run: BSTART.STD FALL; setc.tgt a1; lsrget 1, ->a0
expect: {a0: 0x104}
cases:
- name: BSTART.STD FALL
  run: BSTART.STD FALL; lsrget 1, ->a0
- name: BSTART.FP FALL
  run: BSTART.FP FALL; lsrget 1, ->a0
- name: BSTART DIRECT, 0x300
  run: BSTART DIRECT, 0x300; lsrget 1, ->a0
  expect: {a0: 0x700}
- name: BSTART.FP COND, -8
  run: BSTART.FP COND, -8; lsrget 1, ->a0
  expect: {a0: 0xf0}
- name: set to all ones
  given: {a1: -1}
  expect: {a0: -1}
- name: set to a whole word
  given: {a1: 0x74c284008bd2cc3e}
  expect: {a0: 0x74c284008bd2cc3e}
