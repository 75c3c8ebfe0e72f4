id: PTO-AVS-AGU-HL-LHUIP-FAULT-001
summary: "HL.LHUIP: faults, reissue, missing entries"
instruction: HL.LHUIP
origin: avs fill, with the model's results
given: {a0: 0x980, a1: -91, a2: -91}
run: hl.lhuip [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x743, memory: {0x731: 832f5122}}
    run: hl.lhuip [a0, -9], ->a1, a2
    expect: {fault: DataAlignment, address: 0x731}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfee, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: 4739}}
    run: hl.lhuip [a0, 8], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc12, ring: 2, memory: {0xbfe: 7d7c5bcc}}
    run: hl.lhuip [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000732}
    run: hl.lhuip [a0, -1], ->a1, a2
    expect: {fault: DataPage, address: 0x100000730}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000073a}
    run: hl.lhuip [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000730}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000073c}
    run: hl.lhuip [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0x10000000730}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xa20, a0: 0x100e, a3: 0x200, handled_traps: 1, memory: {0xa10: f3f0fff6}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhuip [a0, -8], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhuip [a0, -8], ->a1, a2
    expect: {tpc: 0x106, a0: 0xa20, a1: 0xf0f3, a2: 0xf6ff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x986: 8ffe35c6}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhuip [t#1, 3], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhuip [t#2, 3], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhuip [t#3, 3], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhuip [t#4, 3], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhuip [u#1, 3], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhuip [u#2, 3], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhuip [u#3, 3], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhuip [u#4, 3], ->a1, a2
