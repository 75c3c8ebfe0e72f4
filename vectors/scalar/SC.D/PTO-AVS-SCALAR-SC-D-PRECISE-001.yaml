id: PTO-AVS-SCALAR-SC-D-PRECISE-001
summary: SC.D writes no result when it faults
instruction: SC.D
origin: avs fill, with the model's results
cases:
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  breaks: access-aligned
  given: {a2: -91, x3: 0x800}
  cases:
  - name: off by 1
    given: {a0: 0x647094c7c74c6de2, a1: 0x801, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x801: a58a0f337f2f8e68}}
    run: lr.d [x3], ->zero; sc.d.aq a0, [a1], ->t
    expect: {fault: DataAlignment, address: 0x801}
  - name: off by 2
    given: {a0: 0x1862fbc0d6838dcc, a1: 0x802, memory: {0x802: a61242a8b9752806}}
    run: lr.d [x3], ->zero; sc.d.aqrlf a0, [a1], ->a2
    expect: {fault: DataAlignment, address: 0x802}
  - name: off by 4
    given: {a0: 0xb2cdeea961ea310f, a1: 0x804, memory: {0x804: faabfb2abfd5c5a1}}
    run: lr.d [x3], ->zero; sc.d.f a0, [a1], ->a2
    expect: {fault: DataAlignment, address: 0x804}
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: out of reach after a change of ring
    given: {a0: 0xc7ce5c88c7bbb9ba, a1: 0xc00, a2: -91, s0: 2, x3: 0xc00, memory: {0xc00: a72a4cfb2c52a1e0}}
    run: BSTART.SYS FALL; lr.d [x3], ->zero; ssrset s0, CORE_STATE; sc.d a0, [a1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {x3: 0x580, t: [24], u: [28, 0x580, 30, 31], memory: {0x580: 3b5bd00f6e4c3a07}}
    run: lr.d [x3], ->zero; sc.d.aqrlf t#2, [u#2], ->a0
  - name: SrcR finds no u#3
    given: {x3: 0x800, t: [0x8ba8bd932a5a0d10, 25, 26, 27], u: [28, 29], memory: {0x838: 99a8302cb79b3c3b}}
    run: lr.d [x3], ->zero; sc.d t#1, [u#3], ->a0
