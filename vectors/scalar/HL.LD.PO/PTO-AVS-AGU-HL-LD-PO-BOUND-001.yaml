id: PTO-AVS-AGU-HL-LD-PO-BOUND-001
summary: HL.LD.PO at the limits of its offset and of memory
instruction: HL.LD.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.ld.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x990, a1: 0x794df11891eddf4, memory: {0x990: bb24559f27a626f9}}
    expect: {a2: 0xf926a6279f5524bb, a3: 0x794df11891ee784}
  - name: its complement
    given: {a0: 0x960, a1: 0xf86b20ee76e1220b, memory: {0x960: 671545d3b92d354c}}
    expect: {a2: 0x4c352db9d3451567, a3: 0xf86b20ee76e12b6b}
  - name: ".sw of a negative word"
    given: {a0: 0x900, a1: 0x435fd2f381792bdf, memory: {0x900: 73eacdfa5613243d}}
    run: hl.ld.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x3d241356facdea73, a3: 0xffffffff817934df}
  - name: ".uw of a negative word"
    given: {a0: 0x870, a1: 0x38412677807ad0fc, memory: {0x870: 99b362ca0ee41e4c}}
    run: hl.ld.po [a0, a1.uw], ->a2, a3
    expect: {a2: 0x4c1ee40eca62b399, a3: 0x807ad96c}
  - name: ".neg of a negative word"
    given: {a0: 0x698, a1: 0x24940fb3a2276388, memory: {0x698: 816020fe84f76ad2}}
    run: hl.ld.po [a0, a1.neg], ->a2, a3
    expect: {a2: 0xd26af784fe206081, a3: 0xdb6bf04c5dd8a310}
  - name: ".sw of a positive word"
    given: {a0: 0x980, a1: 0xc096a5256a41468d, memory: {0x980: cb1d104dff8c1546}}
    run: hl.ld.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x46158cff4d101dcb, a3: 0x6a41500d}
  - name: ".uw, shifted by 31"
    given: {a0: 0x9f0, a1: 0x21b626d39a89b78c, memory: {0x9f0: f39cc9483f2b7ee0}}
    run: hl.ld.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xe07e2b3f48c99cf3, a3: 0x4d44dbc6000009f0}
  - name: a page back
    given: {a0: 0x6b0, a1: 0xfffffffffffff000, memory: {0x6b0: ad3dde800dfda772}}
    expect: {a2: 0x72a7fd0d80de3dad, a3: 0xfffffffffffff6b0}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 10, memory: {0xff8: 3f26b1d62bfed60a}}
    expect: {a2: 0xad6fe2bd6b1263f, a3: 0x1002}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 11, ring: 6, memory: {0xbf8: ddece8549f1e8a59}}
    expect: {a2: 0x598a1e9f54e8ecdd, a3: 0xc03}
