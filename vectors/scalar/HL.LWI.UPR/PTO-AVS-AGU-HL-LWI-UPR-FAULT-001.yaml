id: PTO-AVS-AGU-HL-LWI-UPR-FAULT-001
summary: "HL.LWI.UPR: faults, reissue, missing entries"
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
given: {a0: 0xac9, a1: -91, a2: -91}
run: hl.lwi.upr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x92d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x921: 1d58659c}}
    run: hl.lwi.upr [a0, -12], ->t, u
    expect: {fault: DataAlignment, address: 0x921}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x917, memory: {0x922: ff15285f}}
    run: hl.lwi.upr [a0, 11], ->a1, a2
    expect: {fault: DataAlignment, address: 0x922}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1003}
    run: hl.lwi.upr [a0, -3], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0a, ring: 11, memory: {0xc00: cbe5b8fc}}
    run: hl.lwi.upr [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000091c}
    run: hl.lwi.upr [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0x100000920}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000918}
    run: hl.lwi.upr [a0, 8], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000920}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x200919}
    run: hl.lwi.upr [a0, 7], ->a1, a2
    expect: {fault: DataPage, address: 0x200920}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x442, a0: 0x443, a3: 0x200, handled_traps: 1, memory: {0x450: a55fa676}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwi.upr [a0, 14], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwi.upr [a0, 14], ->a1, a2
    expect: {tpc: 0x106, a0: 0x442, a1: 0x76a65fa5, a2: 0x450}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xabc: 799b0d6e}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwi.upr [t#1, -13], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwi.upr [t#2, -13], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwi.upr [t#3, -13], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwi.upr [t#4, -13], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwi.upr [u#1, -13], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwi.upr [u#2, -13], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwi.upr [u#3, -13], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwi.upr [u#4, -13], ->a1, a2
