id: PTO-AVS-AGU-PRFI-U-BOUND-001
summary: PRFI.U accepts the limits of its offset
instruction: PRFI.U
origin: avs fill, with the model's results
rule: A prefetch changes nothing
expect: {}
cases:
- name: 0
  given: {a0: 0xa31}
  run: prfi.u [a0, 0]
- name: 1
  given: {a0: 0x441}
  run: prfi.u [a0, 1]
- name: "-1"
  given: {a0: 0x634}
  run: prfi.u [a0, -1]
- name: the largest
  given: {a0: 0x568}
  run: prfi.u [a0, 0x7ff]
- name: the smallest
  given: {a0: 0x8b2}
  run: prfi.u [a0, -0x800]
