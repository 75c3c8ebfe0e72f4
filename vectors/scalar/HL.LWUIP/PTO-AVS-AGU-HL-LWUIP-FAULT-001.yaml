id: PTO-AVS-AGU-HL-LWUIP-FAULT-001
summary: "HL.LWUIP: faults, reissue, missing entries"
instruction: HL.LWUIP
origin: avs fill, with the model's results
given: {a0: 0xa3c, a1: -91, a2: -91}
run: hl.lwuip [a0, 5], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x67d, memory: {0x691: d5722b80936e2106}}
    expect: {fault: DataAlignment, address: 0x691}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x65e, memory: {0x692: 7f352f389172b3ef}}
    run: hl.lwuip [a0, 13], ->a1, a2
    expect: {fault: DataAlignment, address: 0x692}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: hl.lwuip [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xfdc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 81845e43}}
    run: hl.lwuip [a0, 8], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbd8, ring: 4, memory: {0xbfc: 6b3158b72d60890d}}
    run: hl.lwuip [a0, 9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000067c}
    expect: {fault: DataPage, address: 0x100000690}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000006ac}
    run: hl.lwuip [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000690}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    run: hl.lwuip [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000006a4}
    run: hl.lwuip [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x800000690}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x530, a0: 0xfe4, a3: 0x200, handled_traps: 1, memory: {0x548: 8f90ab1da3ed30f3}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwuip [a0, 6], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwuip [a0, 6], ->a1, a2
    expect: {tpc: 0x106, a0: 0x530, a1: 0x1dab908f, a2: 0xf330eda3}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa74: b3ae8fcea50dc809}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwuip [t#1, 14], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwuip [t#2, 14], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwuip [t#3, 14], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwuip [t#4, 14], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwuip [u#1, 14], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwuip [u#2, 14], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwuip [u#3, 14], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwuip [u#4, 14], ->a1, a2
