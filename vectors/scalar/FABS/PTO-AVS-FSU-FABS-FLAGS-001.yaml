id: PTO-AVS-FSU-FABS-FLAGS-001
summary: FABS and the sticky flags
instruction: FABS
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
given: {a0: 0x7fefffffffffffff}
run: fabs.fd a0, ->t
expect: {t: [0x7fefffffffffffff]}
cases:
- name: no exception, from 00000
- name: no exception, from 01010
  given: {flags: divide-by-zero underflow}
- name: no exception, from 10101
  given: {flags: invalid overflow inexact}
