id: PTO-AVS-AGU-HL-LWUI-PR-BOUND-001
summary: HL.LWUI.PR at the limits of its offset and of memory
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x868, memory: {0x868: 6fffcfdb}}
    run: hl.lwui.pr [a0, 0], ->a1, a2
    expect: {a1: 0xdbcfff6f, a2: 0x868}
  - name: by -1
    given: {a0: 0x8e8, memory: {0x8e4: 556c5839}}
    run: hl.lwui.pr [a0, -1], ->a1, a2
    expect: {a1: 0x39586c55, a2: 0x8e4}
  - name: by the largest
    given: {a0: 0xfffffffffffc097c, memory: {0x978: 9d402b3c}}
    run: hl.lwui.pr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x3c2b409d, a2: 0x978}
  - name: by the smallest
    given: {a0: 0x40844, memory: {0x844: e91b3dca}}
    run: hl.lwui.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 0xca3d1be9, a2: 0x844}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfe4, ring: 1, memory: {0xffc: f39d89f7}}
    run: hl.lwui.pr [a0, 6], ->a1, a2
    expect: {a1: 0xf7899df3, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xc0c, ring: 2, memory: {0xbfc: 09f18fa1}}
    run: hl.lwui.pr [a0, -4], ->a1, a2
    expect: {a1: 0xa18ff109, a2: 0xbfc}
