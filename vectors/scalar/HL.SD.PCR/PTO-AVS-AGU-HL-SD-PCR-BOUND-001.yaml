id: PTO-AVS-AGU-HL-SD-PCR-BOUND-001
summary: HL.SD.PCR at the limits of its offset and of memory
instruction: HL.SD.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00009ac, a0: 0xb562f6c4fe61784b, memory: {0x9a8: 875316afeaf5474a}}
    run: hl.sd.pcr a0, [0xfffffff]
    expect: {memory: {0x9a8: 4b7861fec4f662b5}}
  - name: by the smallest
    given: {tpc: 0x40000450, a0: 0x8e4deb5b3c2c7920, memory: {0x450: 31b5338e81137795}}
    run: hl.sd.pcr a0, [-0x10000000]
    expect: {memory: {0x450: 20792c3c5beb4d8e}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0x1dd94713292e2165, memory: {0x718: 29f96a90c61a390d}}
    run: hl.sd.pcr a0, [0x186]
    expect: {memory: {0x718: 65212e291347d91d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe68850fc4880c8fd, ring: 1, memory: {0xff8: 95b7c6e2380b8523}}
    run: hl.sd.pcr a0, [0x3be]
    expect: {memory: {0xff8: fdc88048fc5088e6}}
  - name: the end of an application's memory
    given: {a0: 0xc10af4f120487efe, ring: 2, memory: {0xbf8: 33984d49ac09ef2a}}
    run: hl.sd.pcr a0, [0x2be]
    expect: {memory: {0xbf8: fe7e4820f1f40ac1}}
