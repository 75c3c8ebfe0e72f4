id: PTO-AVS-AGU-HL-LHI-PR-FAULT-001
summary: "HL.LHI.PR: faults, reissue, missing entries"
instruction: HL.LHI.PR
origin: avs fill, with the model's results
given: {a0: 0x8fc, a1: -91, a2: -91}
run: hl.lhi.pr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4db, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4e1: 53f0}}
    run: hl.lhi.pr [a0, 3], ->t, u
    expect: {fault: DataAlignment, address: 0x4e1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1018}
    run: hl.lhi.pr [a0, -12], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbea, ring: 12, memory: {0xc00: 2b50}}
    run: hl.lhi.pr [a0, 11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004ec}
    run: hl.lhi.pr [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0x1000004e0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004e2}
    run: hl.lhi.pr [a0, -1], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000004e0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2004c2}
    run: hl.lhi.pr [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x2004e0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x634, a0: 0x635, a3: 0x200, handled_traps: 1, memory: {0x638: e33a}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhi.pr [a0, 2], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhi.pr [a0, 2], ->a1, a2
    expect: {tpc: 0x106, a0: 0x634, a1: 0x3ae3, a2: 0x638}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x914: 37e8}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhi.pr [t#1, 12], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhi.pr [t#2, 12], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhi.pr [t#3, 12], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhi.pr [t#4, 12], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhi.pr [u#1, 12], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhi.pr [u#2, 12], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhi.pr [u#3, 12], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhi.pr [u#4, 12], ->a1, a2
