id: PTO-AVS-AGU-LHI-U-FAULT-001
summary: "LHI.U: faults, reissue, missing entries"
instruction: LHI.U
origin: avs fill, with the model's results
given: {a0: 0x6e1, a1: -91}
run: lhi.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x59d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x599: 0983}}
    run: lhi.u [a0, -4], ->t
    expect: {fault: DataAlignment, address: 0x599}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004}
    run: lhi.u [a0, -4], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf8, ring: 2, memory: {0xc00: 859e}}
    run: lhi.u [a0, 8], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000058b}
    run: lhi.u [a0, 13], ->a1
    expect: {fault: DataPage, address: 0x100000598}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000058d}
    run: lhi.u [a0, 11], ->a1
    expect: {fault: DataPage, address: 0x8000000000000598}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000005a1}
    run: lhi.u [a0, -9], ->a1
    expect: {fault: DataPage, address: 0x80000000000598}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x575, a0: 0x576, a2: 0x200, handled_traps: 1, memory: {0x568: d90b}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lhi.u [a0, -13], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lhi.u [a0, -13], ->a1
    expect: {tpc: 0x104, a0: 0x575, a1: 0xbd9}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x6ea: 3df5}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lhi.u [t#1, 9], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lhi.u [t#2, 9], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lhi.u [t#3, 9], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lhi.u [t#4, 9], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lhi.u [u#1, 9], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lhi.u [u#2, 9], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lhi.u [u#3, 9], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lhi.u [u#4, 9], ->a1
