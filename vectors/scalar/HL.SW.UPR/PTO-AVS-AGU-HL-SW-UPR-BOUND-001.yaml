id: PTO-AVS-AGU-HL-SW-UPR-BOUND-001
summary: HL.SW.UPR at the limits of its offset and of memory
instruction: HL.SW.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.upr a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x3ddb13aaa82389dc, a1: 0x1187d81f19af0cac, a2: 0xee7827e0e650f7d0, memory: {0x47c: d9276c40}}
    expect: {a3: 0x47c, memory: {0x47c: dc8923a8}}
  - name: its complement
    given: {a0: 0x2d50fa72944dde49, a1: 0xee7827e0e650ff2d, a2: 0x1187d81f19af082f, memory: {0x75c: 699d7ab5}}
    expect: {a3: 0x75c, memory: {0x75c: 49de4d94}}
  - name: ".sw of a negative word"
    given: {a0: 0xd48ce3a641f91353, a1: 0x6b762e9a, a2: 0x484f83099489d882, memory: {0x71c: c73082d3}}
    run: hl.sw.upr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x71c, memory: {0x71c: 5313f941}}
  - name: ".uw of a negative word"
    given: {a0: 0x3f9e822dfe7f9901, a1: 0xffffffff5b2b9ebe, a2: 0x53f6fe6ba4d46a9a, memory: {0x958: 89c4990a}}
    run: hl.sw.upr a0, [a1, a2.uw], ->a3
    expect: {a3: 0x958, memory: {0x958: 01997ffe}}
  - name: ".neg of a negative word"
    given: {a0: 0x99d73ace92f72755, a1: 0x600ef177abac8c20, a2: 0x600ef177abac8330, memory: {0x8f0: 7f981c18}}
    run: hl.sw.upr a0, [a1, a2.neg], ->a3
    expect: {a3: 0x8f0, memory: {0x8f0: 5527f792}}
  - name: ".sw of a positive word"
    given: {a0: 0xeabc4b85ba28e024, a1: 0xffffffffbd936729, a2: 0x8b0ef817426c9fcf, memory: {0x6f8: 6da317a9}}
    run: hl.sw.upr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x6f8, memory: {0x6f8: 24e028ba}}
  - name: a page back
    given: {a0: 0x5440190f831bd32, a1: 0x1454, a2: 0xfffffffffffff000, memory: {0x454: 9db2db77}}
    expect: {a3: 0x454, memory: {0x454: 32bd31f8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x125843d52edcb8ae, a1: 0xff9, a2: 3, memory: {0xffc: 792f89e5}}
    expect: {a3: 0xffc, memory: {0xffc: aeb8dc2e}}
  - name: the end of an application's memory
    given: {a0: 0x727f234586127785, a1: 0xbef, a2: 13, ring: 2, memory: {0xbfc: 05d4dcb4}}
    expect: {a3: 0xbfc, memory: {0xbfc: 85771286}}
