id: PTO-AVS-AGU-HL-LBI-PO-BOUND-001
summary: HL.LBI.PO at the limits of its offset and of memory
instruction: HL.LBI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
run: hl.lbi.po [a0, -1], ->a1, a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x712, memory: {0x712: 5f}}
    run: hl.lbi.po [a0, 0], ->a1, a2
    expect: {a1: 95, a2: 0x712}
  - name: by -1
    given: {a0: 0x7ca, memory: {0x7ca: 2b}}
    expect: {a1: 43, a2: 0x7c9}
  - name: by the largest
    given: {a0: 0x8ae, memory: {0x8ae: 85}}
    run: hl.lbi.po [a0, 0xffff], ->a1, a2
    expect: {a1: -123, a2: 0x108ad}
  - name: by the smallest
    given: {a0: 0x55f, memory: {0x55f: 83}}
    run: hl.lbi.po [a0, -0x10000], ->a1, a2
    expect: {a1: -125, a2: 0xffffffffffff055f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, ring: 1, memory: {0xfff: db}}
    run: hl.lbi.po [a0, -13], ->a1, a2
    expect: {a1: -37, a2: 0xff2}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 10, memory: {0xbff: 9d}}
    expect: {a1: -99, a2: 0xbfe}
