id: PTO-AVS-AGU-LWI-U-FAULT-001
summary: "LWI.U: faults, reissue, missing entries"
instruction: LWI.U
origin: avs fill, with the model's results
given: {a0: 0x4d5, a1: -91}
run: lwi.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7ab, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7a1: 6b1affda}}
    run: lwi.u [a0, -10], ->t
    expect: {fault: DataAlignment, address: 0x7a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x79f, memory: {0x7a2: 1b4f879a}}
    run: lwi.u [a0, 3], ->a1
    expect: {fault: DataAlignment, address: 0x7a2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100e}
    run: lwi.u [a0, -14], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf5, ring: 11, memory: {0xc00: e363b12d}}
    run: lwi.u [a0, 11], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007a5}
    run: lwi.u [a0, -5], ->a1
    expect: {fault: DataPage, address: 0x1000007a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000799}
    run: lwi.u [a0, 7], ->a1
    expect: {fault: DataPage, address: 0x80000000000007a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000079b}
    run: lwi.u [a0, 5], ->a1
    expect: {fault: DataPage, address: 0x100007a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6af, a0: 0x6b0, a2: 0x200, handled_traps: 1, memory: {0x6b0: 6b46c0c9}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lwi.u [a0, 1], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lwi.u [a0, 1], ->a1
    expect: {tpc: 0x104, a0: 0x6af, a1: 0xffffffffc9c0466b}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x4e4: f504c560}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lwi.u [t#1, 15], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: lwi.u [t#2, 15], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lwi.u [t#3, 15], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lwi.u [t#4, 15], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lwi.u [u#1, 15], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: lwi.u [u#2, 15], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lwi.u [u#3, 15], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lwi.u [u#4, 15], ->a1
