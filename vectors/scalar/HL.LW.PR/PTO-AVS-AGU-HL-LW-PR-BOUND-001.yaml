id: PTO-AVS-AGU-HL-LW-PR-BOUND-001
summary: HL.LW.PR at the limits of its offset and of memory
instruction: HL.LW.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lw.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xfe942240bb20cbad, a1: 0x16bddbf44df3a4b, memory: {0x5f8: bf8cedd9}}
    expect: {a2: 0xffffffffd9ed8cbf, a3: 0x5f8}
  - name: its complement
    given: {a0: 0x16bddbf44df3fa8, a1: 0xfe942240bb20c5b4, memory: {0x55c: 3b95cb57}}
    expect: {a2: 0x57cb953b, a3: 0x55c}
  - name: ".sw of a negative word"
    given: {a0: 0x63752817, a1: 0x4cbf1ec59c8adc65, memory: {0x47c: 0ff74f89}}
    run: hl.lw.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0xffffffff894ff70f, a3: 0x47c}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff7bdb22cd, a1: 0x6e519ea98424e4cb, memory: {0x798: d103c0a8}}
    run: hl.lw.pr [a0, a1.uw], ->a2, a3
    expect: {a2: 0xffffffffa8c003d1, a3: 0x798}
  - name: ".neg of a negative word"
    given: {a0: 0x44b0096d8f217963, a1: 0x44b0096d8f2172cb, memory: {0x698: 7bc89cd7}}
    run: hl.lw.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 0xffffffffd79cc87b, a3: 0x698}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffbbe8007e, a1: 0xfc48e33b44180a5e, memory: {0xadc: c9e3ef5e}}
    run: hl.lw.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x5eefe3c9, a3: 0xadc}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa14c83ba8000064c, a1: 0x18ab9f3bbd66f88b, memory: {0x64c: b36d1945}}
    run: hl.lw.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x45196db3, a3: 0x64c}
  - name: a page back
    given: {a0: 0x1764, a1: 0xfffffffffffff000, memory: {0x764: 4d1ebe57}}
    expect: {a2: 0x57be1e4d, a3: 0x764}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100b, a1: -15, memory: {0xffc: af21e7a1}}
    expect: {a2: 0xffffffffa1e721af, a3: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbf6, a1: 6, ring: 2, memory: {0xbfc: 4f2a0320}}
    expect: {a2: 0x20032a4f, a3: 0xbfc}
