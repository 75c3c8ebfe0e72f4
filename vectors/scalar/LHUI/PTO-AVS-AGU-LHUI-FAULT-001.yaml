id: PTO-AVS-AGU-LHUI-FAULT-001
summary: "LHUI: faults, reissue, missing entries"
instruction: LHUI
origin: avs fill, with the model's results
given: {a0: 0xa70, a1: -91}
run: lhui [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4d7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4b9: b72d}}
    run: lhui [a0, -15], ->t
    expect: {fault: DataAlignment, address: 0x4b9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004}
    run: lhui [a0, -2], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc04, ring: 2, memory: {0xc00: ffd6}}
    run: lhui [a0, -2], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004c2}
    run: lhui [a0, -5], ->a1
    expect: {fault: DataPage, address: 0x1000004b8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004cc}
    run: lhui [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x80000000000004b8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000000000004d0}
    run: lhui [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x10000000000004b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4cc, a0: 0x4cd, a2: 0x200, handled_traps: 1, memory: {0x4c0: 6304}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lhui [a0, -6], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lhui [a0, -6], ->a1
    expect: {tpc: 0x104, a0: 0x4cc, a1: 0x463}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa86: ddec}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lhui [t#1, 11], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lhui [t#2, 11], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lhui [t#3, 11], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lhui [t#4, 11], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lhui [u#1, 11], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lhui [u#2, 11], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lhui [u#3, 11], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lhui [u#4, 11], ->a1
