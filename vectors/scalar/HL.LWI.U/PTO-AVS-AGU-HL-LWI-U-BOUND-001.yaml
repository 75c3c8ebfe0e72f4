id: PTO-AVS-AGU-HL-LWI-U-BOUND-001
summary: HL.LWI.U at the limits of its offset and of memory
instruction: HL.LWI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.u [a0, -1], ->a1
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4a0, memory: {0x4a0: 115be0ff}}
    run: hl.lwi.u [a0, 0], ->a1
    expect: {a1: 0xffffffffffe05b11}
  - name: by -1
    given: {a0: 0x99d, memory: {0x99c: 094715b9}}
    expect: {a1: 0xffffffffb9154709}
  - name: by the largest
    given: {a0: 0xffffffffffe00831, memory: {0x830: a71560c4}}
    run: hl.lwi.u [a0, 0x1fffff], ->a1
    expect: {a1: 0xffffffffc46015a7}
  - name: by the smallest
    given: {a0: 0x200aec, memory: {0xaec: 890448c6}}
    run: hl.lwi.u [a0, -0x200000], ->a1
    expect: {a1: 0xffffffffc6480489}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, memory: {0xffc: 83f4a774}}
    run: hl.lwi.u [a0, 4], ->a1
    expect: {a1: 0x74a7f483}
  - name: the end of an application's memory
    given: {a0: 0xbfd, ring: 9, memory: {0xbfc: 9dd2737c}}
    expect: {a1: 0x7c73d29d}
