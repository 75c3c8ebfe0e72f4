id: PTO-AVS-AGU-HL-LB-PO-BOUND-001
summary: HL.LB.PO at the limits of its offset and of memory
instruction: HL.LB.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lb.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x6a1, a1: 0xf892176562f00df2, memory: {0x6a1: 91}}
    expect: {a2: -111, a3: 0xf892176562f01493}
  - name: its complement
    given: {a0: 0x93b, a1: 0x76de89a9d0ff20d, memory: {0x93b: f1}}
    expect: {a2: -15, a3: 0x76de89a9d0ffb48}
  - name: ".sw of a negative word"
    given: {a0: 0x9d2, a1: 0x1a4f40efbf24f1d1, memory: {0x9d2: e3}}
    run: hl.lb.po [a0, a1.sw], ->a2, a3
    expect: {a2: -29, a3: 0xffffffffbf24fba3}
  - name: ".uw of a negative word"
    given: {a0: 0x494, a1: 0x75acc09592386c50, memory: {0x494: 7d}}
    run: hl.lb.po [a0, a1.uw], ->a2, a3
    expect: {a2: 125, a3: 0x923870e4}
  - name: ".neg of a negative word"
    given: {a0: 0x837, a1: 0x7f459c0fa8c3d14f, memory: {0x837: 21}}
    run: hl.lb.po [a0, a1.neg], ->a2, a3
    expect: {a2: 33, a3: 0x80ba63f0573c36e8}
  - name: ".sw of a positive word"
    given: {a0: 0x916, a1: 0xfceabd0571163e94, memory: {0x916: d9}}
    run: hl.lb.po [a0, a1.sw], ->a2, a3
    expect: {a2: -39, a3: 0x711647aa}
  - name: ".uw, shifted by 31"
    given: {a0: 0x74c, a1: 0x2f4825a9994a78a8, memory: {0x74c: cd}}
    run: hl.lb.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: -51, a3: 0x4ca53c540000074c}
  - name: a page back
    given: {a0: 0x892, a1: 0xfffffffffffff000, memory: {0x892: b9}}
    expect: {a2: -71, a3: 0xfffffffffffff892}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: -6, ring: 1, memory: {0xfff: 7d}}
    expect: {a2: 125, a3: 0xff9}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 5, ring: 14, memory: {0xbff: dd}}
    expect: {a2: -35, a3: 0xc04}
