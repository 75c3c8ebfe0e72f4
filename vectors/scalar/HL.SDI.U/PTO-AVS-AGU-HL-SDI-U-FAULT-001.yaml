id: PTO-AVS-AGU-HL-SDI-U-FAULT-001
summary: HL.SDI.U leaves no effect when it faults
instruction: HL.SDI.U
origin: avs fill, with the model's results
run: hl.sdi.u a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xac1204f94fb18275, a1: 0x966, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdi.u a0, [a1, 11]
    expect: {fault: DataAlignment, address: 0x971}
  - name: off by 2
    given: {a0: 0xb8c41bcf24ddd29c, a1: 0x54e}
    run: hl.sdi.u a0, [a1, 4]
    expect: {fault: DataAlignment, address: 0x552}
  - name: off by 4
    given: {a0: 0x823d2a8b33ce5a3a, a1: 0x748}
    run: hl.sdi.u a0, [a1, 12]
    expect: {fault: DataAlignment, address: 0x754}
  - name: misaligned and out of reach
    given: {a0: 0x66ad1f5f39a0fad2, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd1130f146e01a3b7, a1: 0xff3}
    run: hl.sdi.u a0, [a1, 13]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc01ec11aeb31dd20, a1: 0xbf1, ring: 3}
    run: hl.sdi.u a0, [a1, 15]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x3e917a08d9d11fa0, a1: 0x80000000090e}
    run: hl.sdi.u a0, [a1, 2]
    expect: {fault: DataPage, address: 0x800000000910}
  - name: the top of the address space
    given: {a0: 0x6cee2a68de9038fa, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x467, 30, 31], memory: {0x470: fff8f63c8251878d}}
    run: hl.sdi.u t#4, [u#2, 9]
  - name: SrcR finds no u#1
    given: {t: [0x7bbeec89e412f26b, 25, 26, 27], memory: {0xab0: 651b515854e274b9}}
    run: hl.sdi.u t#1, [u#1, -11]
