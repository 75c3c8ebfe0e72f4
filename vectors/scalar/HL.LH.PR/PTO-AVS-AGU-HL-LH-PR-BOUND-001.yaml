id: PTO-AVS-AGU-HL-LH-PR-BOUND-001
summary: HL.LH.PR at the limits of its offset and of memory
instruction: HL.LH.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lh.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x732b1f6309ce9451, a1: 0x8cd4e09cf6317007, memory: {0x458: e5ec}}
    expect: {a2: 0xffffffffffffece5, a3: 0x458}
  - name: its complement
    given: {a0: 0x8cd4e09cf63179ca, a1: 0x732b1f6309ce8ff8, memory: {0x9c2: 0dbc}}
    expect: {a2: 0xffffffffffffbc0d, a3: 0x9c2}
  - name: ".sw of a negative word"
    given: {a0: 0x72d98c51, a1: 0x37cb3a418d2678cf, memory: {0x520: 2520}}
    run: hl.lh.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x2025, a3: 0x520}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff656806d8, a1: 0x322ff0d39a97ff8a, memory: {0x662: 8976}}
    run: hl.lh.pr [a0, a1.uw], ->a2, a3
    expect: {a2: 0x7689, a3: 0x662}
  - name: ".neg of a negative word"
    given: {a0: 0x5300fddfa87d711e, a1: 0x5300fddfa87d6758, memory: {0x9c6: bf5b}}
    run: hl.lh.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 0x5bbf, a3: 0x9c6}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff956769d0, a1: 0xcf71931b6a989adc, memory: {0x4ac: 575c}}
    run: hl.lh.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x5c57, a3: 0x4ac}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa2ca29c7800009d8, a1: 0x61ea1271ba6bac71, memory: {0x9d8: ab4a}}
    run: hl.lh.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x4aab, a3: 0x9d8}
  - name: a page back
    given: {a0: 0x1936, a1: 0xfffffffffffff000, memory: {0x936: 452e}}
    expect: {a2: 0x2e45, a3: 0x936}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1005, a1: -7, ring: 1, memory: {0xffe: efe2}}
    expect: {a2: 0xffffffffffffe2ef, a3: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 2, ring: 2, memory: {0xbfe: 033f}}
    expect: {a2: 0x3f03, a3: 0xbfe}
