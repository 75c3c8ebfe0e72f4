id: PTO-AVS-AGU-C-SDI-FAULT-001
summary: C.SDI leaves no effect when it faults
instruction: C.SDI
origin: avs fill, with the model's results
run: c.sdi t#1, [a0, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x5d9, t: [0x8ca9f821fcc2b439, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: c.sdi t#1, [a0, 7]
    expect: {fault: DataAlignment, address: 0x611}
  - name: off by 2
    given: {a0: 0x492, t: [0x23bed1fbba077bb]}
    run: c.sdi t#1, [a0, 5]
    expect: {fault: DataAlignment, address: 0x4ba}
  - name: off by 4
    given: {a0: 0x754, t: [0xbc1861babc84f96e]}
    run: c.sdi t#1, [a0, 8]
    expect: {fault: DataAlignment, address: 0x794}
  - name: misaligned and out of reach
    given: {a0: -1, t: [0xb17b75ac0813544c]}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1020, t: [0xdd8445b03f17d854]}
    run: c.sdi t#1, [a0, -4]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc38, t: [0x672fad6212ea1928], ring: 2}
    run: c.sdi t#1, [a0, -7]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000850, t: [0x6b2384e53fa790ea]}
    run: c.sdi t#1, [a0, -13]
    expect: {fault: DataPage, address: 0x10000007e8}
  - name: the top of the address space
    given: {a0: -8, t: [0x217ce539cd80ae22]}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#1 finds no t#1
    given: {u: [28, 0x4d0, 30, 31], memory: {0x530: 5de1253365d8339b}}
    run: c.sdi t#1, [u#2, 12]
  - name: SrcL finds no u#1
    given: {t: [0xdb6a26749d2fdb93, 25, 26, 27], memory: {0x8e8: b556bb8766ba41c4}}
    run: c.sdi t#1, [u#1, -10]
