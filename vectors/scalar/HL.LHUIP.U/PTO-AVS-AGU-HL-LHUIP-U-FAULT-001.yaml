id: PTO-AVS-AGU-HL-LHUIP-U-FAULT-001
summary: "HL.LHUIP.U: faults, reissue, missing entries"
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
given: {a0: 0x719, a1: -91, a2: -91}
run: hl.lhuip.u [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5b8, memory: {0x5a9: 37e15977}}
    run: hl.lhuip.u [a0, -15], ->a1, a2
    expect: {fault: DataAlignment, address: 0x5a9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: 3132}}
    run: hl.lhuip.u [a0, 1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc09, ring: 2, memory: {0xbfe: 3daf3945}}
    run: hl.lhuip.u [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000005b6}
    run: hl.lhuip.u [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0x1000005a8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000005a6}
    run: hl.lhuip.u [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000005a8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000005a6}
    run: hl.lhuip.u [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x20000000005a8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x6ac, a0: 0x1002, a3: 0x200, handled_traps: 1, memory: {0x6a8: f943155a}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhuip.u [a0, -4], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhuip.u [a0, -4], ->a1, a2
    expect: {tpc: 0x106, a0: 0x6ac, a1: 0x43f9, a2: 0x5a15}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x71c: 37cafd8f}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhuip.u [t#1, 3], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhuip.u [t#2, 3], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhuip.u [t#3, 3], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhuip.u [t#4, 3], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhuip.u [u#1, 3], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhuip.u [u#2, 3], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhuip.u [u#3, 3], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhuip.u [u#4, 3], ->a1, a2
