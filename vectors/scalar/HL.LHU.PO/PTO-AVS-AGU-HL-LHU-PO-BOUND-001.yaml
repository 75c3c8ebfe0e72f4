id: PTO-AVS-AGU-HL-LHU-PO-BOUND-001
summary: HL.LHU.PO at the limits of its offset and of memory
instruction: HL.LHU.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lhu.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x850, a1: 0x639b6f5a551de81, memory: {0x850: f950}}
    expect: {a2: 0x50f9, a3: 0x639b6f5a551e6d1}
  - name: its complement
    given: {a0: 0x746, a1: 0xf9c6490a5aae217e, memory: {0x746: 0da1}}
    expect: {a2: 0xa10d, a3: 0xf9c6490a5aae28c4}
  - name: ".sw of a negative word"
    given: {a0: 0x604, a1: 0x62c48d93aad01d64, memory: {0x604: 1761}}
    run: hl.lhu.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x6117, a3: 0xffffffffaad02368}
  - name: ".uw of a negative word"
    given: {a0: 0x460, a1: 0x3eacba79a18f0525, memory: {0x460: 23e9}}
    run: hl.lhu.po [a0, a1.uw], ->a2, a3
    expect: {a2: 0xe923, a3: 0xa18f0985}
  - name: ".neg of a negative word"
    given: {a0: 0xadc, a1: 0x3d8900fb8c81d3f8, memory: {0xadc: 21b3}}
    run: hl.lhu.po [a0, a1.neg], ->a2, a3
    expect: {a2: 0xb321, a3: 0xc276ff04737e36e4}
  - name: ".sw of a positive word"
    given: {a0: 0x442, a1: 0xf6f21c5f5db1fcd9, memory: {0x442: a516}}
    run: hl.lhu.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x16a5, a3: 0x5db2011b}
  - name: ".uw, shifted by 31"
    given: {a0: 0x80e, a1: 0x18ab2585b0ba9421, memory: {0x80e: 0b58}}
    run: hl.lhu.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x580b, a3: 0x585d4a108000080e}
  - name: a page back
    given: {a0: 0x5ec, a1: 0xfffffffffffff000, memory: {0x5ec: 3b34}}
    expect: {a2: 0x343b, a3: 0xfffffffffffff5ec}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: -3, memory: {0xffe: ad1f}}
    expect: {a2: 0x1fad, a3: 0xffb}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 15, ring: 5, memory: {0xbfe: 39d8}}
    expect: {a2: 0xd839, a3: 0xc0d}
