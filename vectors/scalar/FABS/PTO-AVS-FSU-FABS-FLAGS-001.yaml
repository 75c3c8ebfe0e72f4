id: PTO-AVS-FSU-FABS-FLAGS-001
summary: "FABS: sticky flags"
instruction: FABS
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
given: {a0: 0xfff0000000000001}
run: fabs.fd a0, ->t
expect: {t: [0x7ff0000000000001]}
cases:
- name: 00000 raised on 11111
  given: {flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
- name: 00000 raised on 01010
  given: {flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {flags: invalid overflow inexact}
