id: PTO-AVS-AGU-HL-SD-PR-BOUND-001
summary: HL.SD.PR at the limits of its offset and of memory
instruction: HL.SD.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.pr a0, [a1, a2<<3], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x5f261a0ab23d58c7, a1: 0xadb119e7423dd8c8, a2: 0x6a49dcc317b8458e, memory: {0x538: c356b78240af274c}}
    expect: {a3: 0x538, memory: {0x538: c7583db20a1a265f}}
  - name: its complement
    given: {a0: 0xbf1fcba4f455b02, a1: 0x524ee618bdc234d0, a2: 0x95b6233ce847ba71, memory: {0x858: 353d16a734e506db}}
    expect: {a3: 0x858, memory: {0x858: 025b454fbafcf10b}}
  - name: ".sw of a negative word"
    given: {a0: 0xe24de51a5d8efaff, a1: 0x20e84d080, a2: 0x21f72783be2f6739, memory: {0xa48: 7719d2c80bd925e9}}
    run: hl.sd.pr a0, [a1, a2.sw<<3], ->a3
    expect: {a3: 0xa48, memory: {0xa48: fffa8e5d1ae54de2}}
  - name: ".uw of a negative word"
    given: {a0: 0x38e905af07bc8cd1, a1: 0xfffffffaf35426c0, a2: 0x1b8e636ba1957c10, memory: {0x740: 91a3a66fa3b78b2f}}
    run: hl.sd.pr a0, [a1, a2.uw<<3], ->a3
    expect: {a3: 0x740, memory: {0x740: d18cbc07af05e938}}
  - name: ".neg of a negative word"
    given: {a0: 0x50fe14c316cd1dee, a1: 0x10696f9d5658ff60, a2: 0x620d2df3aacb1f3d, memory: {0x578: 996e91d4f861ce85}}
    run: hl.sd.pr a0, [a1, a2.neg<<3], ->a3
    expect: {a3: 0x578, memory: {0x578: ee1dcd16c314fe50}}
  - name: ".sw of a positive word"
    given: {a0: 0x50539a4eb1a098a4, a1: 0xfffffffc2a7d12b8, a2: 0xf0bc70957ab05e98, memory: {0x778: 31c9905eca15b181}}
    run: hl.sd.pr a0, [a1, a2.sw<<3], ->a3
    expect: {a3: 0x778, memory: {0x778: a498a0b14e9a5350}}
  - name: a page back
    given: {a0: 0xf752fc8a54163807, a1: 0x14a0, a2: 0xfffffffffffffe00, memory: {0x4a0: 2daa5c9c7d798292}}
    expect: {a3: 0x4a0, memory: {0x4a0: 073816548afc52f7}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe2a23b99511a048e, a1: 0x1050, a2: -11, memory: {0xff8: 47c3e8f22208c7d7}}
    expect: {a3: 0xff8, memory: {0xff8: 8e041a51993ba2e2}}
  - name: the end of an application's memory
    given: {a0: 0xc166e96196309c30, a1: 0xc60, a2: -13, ring: 2, memory: {0xbf8: ab384164e18f5120}}
    expect: {a3: 0xbf8, memory: {0xbf8: 309c309661e966c1}}
