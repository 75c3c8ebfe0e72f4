id: PTO-AVS-AGU-C-LWI-FAULT-001
summary: "C.LWI: faults, reissue, missing entries"
instruction: C.LWI
origin: avs fill, with the model's results
given: {a0: 0x798}
run: c.lwi [a0, 0], ->t
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7e9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x821: e1432f07}}
    run: c.lwi [a0, 14], ->t
    expect: {fault: DataAlignment, address: 0x821}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7f2, memory: {0x822: d594f1da}}
    run: c.lwi [a0, 12], ->t
    expect: {fault: DataAlignment, address: 0x822}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffc}
    run: c.lwi [a0, 1], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0c, ring: 10, memory: {0xc00: 03660a34}}
    run: c.lwi [a0, -3], ->t
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000844}
    run: c.lwi [a0, -9], ->t
    expect: {fault: DataPage, address: 0x100000820}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000800}
    run: c.lwi [a0, 8], ->t
    expect: {fault: DataPage, address: 0x8000000000000820}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400814}
    run: c.lwi [a0, 3], ->t
    expect: {fault: DataPage, address: 0x400820}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x998, a0: 0x999, a1: 0x200, handled_traps: 1, memory: {0x9a8: 7bef7dfc}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; c.lwi [a0, 4], ->t; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; c.lwi [a0, 4], ->t
    expect: {tpc: 0x102, a0: 0x998, t: [0xfffffffffc7def7b]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x7a4: 83228f0b}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.lwi [t#1, 3], ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.lwi [t#2, 3], ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.lwi [t#3, 3], ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.lwi [t#4, 3], ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.lwi [u#1, 3], ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.lwi [u#2, 3], ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.lwi [u#3, 3], ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.lwi [u#4, 3], ->t
