id: PTO-AVS-AGU-HL-LWI-UPO-FAULT-001
summary: "HL.LWI.UPO: faults, reissue, missing entries"
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
given: {a0: 0x9cc, a1: -91, a2: -91}
run: hl.lwi.upo [a0, -8], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x689, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x689: f38afbff}}
    run: hl.lwi.upo [a0, 15], ->t, u
    expect: {fault: DataAlignment, address: 0x689}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x68a, memory: {0x68a: b94de2fb}}
    expect: {fault: DataAlignment, address: 0x68a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: hl.lwi.upo [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lwi.upo [a0, 11], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 10, memory: {0xc00: 812c1f32}}
    run: hl.lwi.upo [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000688}
    run: hl.lwi.upo [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x100000688}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000688}
    run: hl.lwi.upo [a0, 13], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000688}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    run: hl.lwi.upo [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000688}
    expect: {fault: DataPage, address: 0x800000688}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x440, a0: 0x441, a3: 0x200, handled_traps: 1, memory: {0x440: 63de6d13}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwi.upo [a0, -5], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwi.upo [a0, -5], ->a1, a2
    expect: {tpc: 0x106, a0: 0x440, a1: 0x136dde63, a2: 0x43b}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x9cc: d5512a3c}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwi.upo [t#1, -4], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwi.upo [t#2, -4], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwi.upo [t#3, -4], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwi.upo [t#4, -4], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwi.upo [u#1, -4], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwi.upo [u#2, -4], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwi.upo [u#3, -4], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwi.upo [u#4, -4], ->a1, a2
