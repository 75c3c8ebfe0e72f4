id: PTO-AVS-AGU-HL-LWI-FAULT-001
summary: "HL.LWI: faults, reissue, missing entries"
instruction: HL.LWI
origin: avs fill, with the model's results
given: {a0: 0x62c, a1: -91}
run: hl.lwi [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x505, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4f9: 3991a1ca}}
    run: hl.lwi [a0, -3], ->t
    expect: {fault: DataAlignment, address: 0x4f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x52e, memory: {0x4fa: bb4dd52e}}
    run: hl.lwi [a0, -13], ->a1
    expect: {fault: DataAlignment, address: 0x4fa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004}
    run: hl.lwi [a0, -1], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc3c, ring: 7, memory: {0xc00: b9a18868}}
    run: hl.lwi [a0, -15], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000510}
    run: hl.lwi [a0, -6], ->a1
    expect: {fault: DataPage, address: 0x1000004f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000508}
    run: hl.lwi [a0, -4], ->a1
    expect: {fault: DataPage, address: 0x80000000000004f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000000530}
    run: hl.lwi [a0, -14], ->a1
    expect: {fault: DataPage, address: 0x200000000004f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x7a8, a0: 0x7a9, a2: 0x200, handled_traps: 1, memory: {0x7c8: a5a54035}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lwi [a0, 8], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwi [a0, 8], ->a1
    expect: {tpc: 0x106, a0: 0x7a8, a1: 0x3540a5a5}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x604: 53734c44}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwi [t#1, -10], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwi [t#2, -10], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwi [t#3, -10], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwi [t#4, -10], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwi [u#1, -10], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwi [u#2, -10], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwi [u#3, -10], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwi [u#4, -10], ->a1
