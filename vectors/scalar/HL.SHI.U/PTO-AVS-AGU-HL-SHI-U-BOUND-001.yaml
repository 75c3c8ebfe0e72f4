id: PTO-AVS-AGU-HL-SHI-U-BOUND-001
summary: HL.SHI.U at the limits of its offset and of memory
instruction: HL.SHI.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xc051c79a70e0698c, a1: 0x824, memory: {0x824: 137e}}
    run: hl.shi.u a0, [a1, 0]
    expect: {memory: {0x824: 8c69}}
  - name: by -1
    given: {a0: 0xbb53d7512ba41afe, a1: 0x763, memory: {0x762: 2772}}
    run: hl.shi.u a0, [a1, -1]
    expect: {memory: {0x762: fe1a}}
  - name: by the largest
    given: {a0: 0x6658f45b4430bf7a, a1: 0xffffffffffe0050f, memory: {0x50e: e799}}
    run: hl.shi.u a0, [a1, 0x1fffff]
    expect: {memory: {0x50e: 7abf}}
  - name: by the smallest
    given: {a0: 0x5382de62350f6cfa, a1: 0x2009e2, memory: {0x9e2: ef0d}}
    run: hl.shi.u a0, [a1, -0x200000]
    expect: {memory: {0x9e2: fa6c}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xb2ba59a098d777f6, a1: 0x100b, memory: {0xffe: 5927}}
    run: hl.shi.u a0, [a1, -13]
    expect: {memory: {0xffe: f677}}
  - name: the end of an application's memory
    given: {a0: 0x94f03e7b520251e8, a1: 0xc04, ring: 6, memory: {0xbfe: ab39}}
    run: hl.shi.u a0, [a1, -6]
    expect: {memory: {0xbfe: e851}}
