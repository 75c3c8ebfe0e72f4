id: PTO-AVS-AGU-HL-LHUIP-BOUND-001
summary: HL.LHUIP at the limits of its offset and of memory
instruction: HL.LHUIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9c0, memory: {0x9c0: 8b66c995}}
    run: hl.lhuip [a0, 0], ->a1, a2
    expect: {a1: 0x668b, a2: 0x95c9}
  - name: by -1
    given: {a0: 0x5be, memory: {0x5bc: df3857e1}}
    run: hl.lhuip [a0, -1], ->a1, a2
    expect: {a1: 0x38df, a2: 0xe157}
  - name: by the largest
    given: {a0: 0xfffffffffffe073c, memory: {0x73a: 490b7997}}
    run: hl.lhuip [a0, 0xffff], ->a1, a2
    expect: {a1: 0xb49, a2: 0x9779}
  - name: by the smallest
    given: {a0: 0x20774, memory: {0x774: 5f610901}}
    run: hl.lhuip [a0, -0x10000], ->a1, a2
    expect: {a1: 0x615f, a2: 0x109}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfee, ring: 1, memory: {0xffc: 0345e379}}
    run: hl.lhuip [a0, 7], ->a1, a2
    expect: {a1: 0x4503, a2: 0x79e3}
  - name: the end of an application's memory
    given: {a0: 0xc0c, ring: 11, memory: {0xbfc: e9322b35}}
    run: hl.lhuip [a0, -8], ->a1, a2
    expect: {a1: 0x32e9, a2: 0x352b}
