id: PTO-AVS-SYS-ACRC-REQUEST-001
summary: "ACRC: unassigned requests"
instruction: ACRC
origin: avs fill, with the model's results
rule: Types 3 to 15 are illegal in every ring
breaks: request-assigned
given: {ring: 2}
run: BSTART.SYS FALL; acrc 3
expect: {fault: IllegalInstruction, ring: 1}
cases:
- name: type 3 from ring 2
- name: type 4 from ring 2
  run: BSTART.SYS FALL; acrc 4
- name: type 5 from ring 2
  run: BSTART.SYS FALL; acrc 5
- name: type 6 from ring 2
  run: BSTART.SYS FALL; acrc 6
- name: type 7 from ring 2
  run: BSTART.SYS FALL; acrc 7
- name: type 8 from ring 2
  run: BSTART.SYS FALL; acrc 8
- name: type 9 from ring 2
  run: BSTART.SYS FALL; acrc 9
- name: type 10 from ring 2
  run: BSTART.SYS FALL; acrc 10
- name: type 11 from ring 2
  run: BSTART.SYS FALL; acrc 11
- name: type 12 from ring 2
  run: BSTART.SYS FALL; acrc 12
- name: type 13 from ring 2
  run: BSTART.SYS FALL; acrc 13
- name: type 14 from ring 2
  run: BSTART.SYS FALL; acrc 14
- name: type 15 from ring 2
  run: BSTART.SYS FALL; acrc 15
- name: type 3 from ring 1
  given: {ring: 1}
  expect: {fault: IllegalInstruction}
- name: type 4 from ring 1
  given: {ring: 1}
  run: BSTART.SYS FALL; acrc 4
  expect: {fault: IllegalInstruction}
- name: type 10 from ring 1
  given: {ring: 1}
  run: BSTART.SYS FALL; acrc 10
  expect: {fault: IllegalInstruction}
- name: type 9 from ring 15
  given: {ring: 15}
  run: BSTART.SYS FALL; acrc 9
