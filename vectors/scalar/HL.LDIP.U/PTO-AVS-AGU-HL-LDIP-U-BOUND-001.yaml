id: PTO-AVS-AGU-HL-LDIP-U-BOUND-001
summary: HL.LDIP.U at the limits of its offset and of memory
instruction: HL.LDIP.U
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
run: hl.ldip.u [a0, -11], ->a1, a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x828, memory: {0x828: 619f1f36f41ae691 cb618e223b8e01df}}
    run: hl.ldip.u [a0, 0], ->a1, a2
    expect: {a1: 0x91e61af4361f9f61, a2: 0xdf018e3b228e61cb}
  - name: by -1
    given: {a0: 0x5d9, memory: {0x5d8: a7fcb62869bd6a37 ef116f384ff81b1f}}
    run: hl.ldip.u [a0, -1], ->a1, a2
    expect: {a1: 0x376abd6928b6fca7, a2: 0x1f1bf84f386f11ef}
  - name: by the largest
    given: {a0: 0xffffffffffff0739, memory: {0x738: 3f6ba1659f1e35f2 5933dc49ae71bc13}}
    run: hl.ldip.u [a0, 0xffff], ->a1, a2
    expect: {a1: 0xf2351e9f65a16b3f, a2: 0x13bc71ae49dc3359}
  - name: by the smallest
    given: {a0: 0x107b0, memory: {0x7b0: 2531ff19eb721ab4 3ddc3f42585e71a7}}
    run: hl.ldip.u [a0, -0x10000], ->a1, a2
    expect: {a1: 0xb41a72eb19ff3125, a2: 0xa7715e58423fdc3d}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffb, ring: 1, memory: {0xff0: bd9705824edd050e 836b6b50f4a157a7}}
    expect: {a1: 0xe05dd4e820597bd, a2: 0xa757a1f4506b6b83}
  - name: the end of an application's memory
    given: {a0: 0xbfb, ring: 2, memory: {0xbf0: 771fd4a8296c3cfa fde3e1e7a3335d8f}}
    expect: {a1: 0xfa3c6c29a8d41f77, a2: 0x8f5d33a3e7e1e3fd}
