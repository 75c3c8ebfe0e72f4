id: PTO-AVS-AGU-HL-LD-PCR-BOUND-001
summary: HL.LD.PCR at the limits of its offset and of memory
instruction: HL.LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00007ec, memory: {0x7e8: c9b8571764de9949}}
    run: hl.ld.pcr [0xfffffff], ->a0
    expect: {a0: 0x4999de641757b8c9}
  - name: by the smallest
    given: {tpc: 0x400008b8, memory: {0x8b8: 3d600c791100fac2}}
    run: hl.ld.pcr [-0x10000000], ->a0
    expect: {a0: 0xc2fa0011790c603d}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x458: 33282f57398541b0}}
    run: hl.ld.pcr [214], ->a0
    expect: {a0: 0xb0418539572f2833}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xff8: d3c4d9c8bed9bb59}}
    run: hl.ld.pcr [0x3be], ->a0
    expect: {a0: 0x59bbd9bec8d9c4d3}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbf8: 030a43ce4f9c23ed}}
    run: hl.ld.pcr [0x2be], ->a0
    expect: {a0: 0xed239c4fce430a03}
