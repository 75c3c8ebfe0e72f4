id: PTO-AVS-AGU-HL-LBU-PCR-BOUND-001
summary: HL.LBU.PCR at the limits of its offset and of memory
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000858, memory: {0x854: 4f}}
    run: hl.lbu.pcr [0xfffffff], ->a0
    expect: {a0: 79}
  - name: by the smallest
    given: {tpc: 0x4000056c, memory: {0x56c: f7}}
    run: hl.lbu.pcr [-0x10000000], ->a0
    expect: {a0: 0xf7}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x5ec: d5}}
    run: hl.lbu.pcr [0x13b], ->a0
    expect: {a0: 0xd5}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 83}}
    run: hl.lbu.pcr [0x3bf], ->a0
    expect: {a0: 0x83}
  - name: the end of an application's memory
    given: {ring: 3, memory: {0xbfc: 2b}}
    run: hl.lbu.pcr [0x2bf], ->a0
    expect: {a0: 43}
