id: PTO-AVS-AGU-HL-LH-PO-BOUND-001
summary: HL.LH.PO at the limits of its offset and of memory
instruction: HL.LH.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lh.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x728, a1: 0x70cb2873e7420cfa, memory: {0x728: b166}}
    expect: {a2: 0x66b1, a3: 0x70cb2873e7421422}
  - name: its complement
    given: {a0: 0x6f4, a1: 0x8f34d78c18bdf305, memory: {0x6f4: d3e9}}
    expect: {a2: 0xffffffffffffe9d3, a3: 0x8f34d78c18bdf9f9}
  - name: ".sw of a negative word"
    given: {a0: 0x4e8, a1: 0x407a8f7988cce2d8, memory: {0x4e8: 53c7}}
    run: hl.lh.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0xffffffffffffc753, a3: 0xffffffff88cce7c0}
  - name: ".uw of a negative word"
    given: {a0: 0xa80, a1: 0x23449fc1a637df2d, memory: {0xa80: 53e0}}
    run: hl.lh.po [a0, a1.uw], ->a2, a3
    expect: {a2: 0xffffffffffffe053, a3: 0xa637e9ad}
  - name: ".neg of a negative word"
    given: {a0: 0x8ba, a1: 0xcc8d9cb90169ae8, memory: {0x8ba: bd9d}}
    run: hl.lh.po [a0, a1.neg], ->a2, a3
    expect: {a2: 0xffffffffffff9dbd, a3: 0xf33726346fe96dd2}
  - name: ".sw of a positive word"
    given: {a0: 0x642, a1: 0x982a1f6d57a60cfe, memory: {0x642: 8b14}}
    run: hl.lh.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x148b, a3: 0x57a61340}
  - name: ".uw, shifted by 31"
    given: {a0: 0x774, a1: 0x57052fdb919f1a04, memory: {0x774: f5ce}}
    run: hl.lh.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xffffffffffffcef5, a3: 0x48cf8d0200000774}
  - name: a page back
    given: {a0: 0x58c, a1: 0xfffffffffffff000, memory: {0x58c: 21f8}}
    expect: {a2: 0xfffffffffffff821, a3: 0xfffffffffffff58c}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: -9, memory: {0xffe: 1d80}}
    expect: {a2: 0xffffffffffff801d, a3: 0xff5}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: -1, ring: 8, memory: {0xbfe: d190}}
    expect: {a2: 0xffffffffffff90d1, a3: 0xbfd}
