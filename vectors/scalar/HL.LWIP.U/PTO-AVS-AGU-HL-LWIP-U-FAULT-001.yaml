id: PTO-AVS-AGU-HL-LWIP-U-FAULT-001
summary: "HL.LWIP.U: faults, reissue, missing entries"
instruction: HL.LWIP.U
origin: avs fill, with the model's results
given: {a0: 0x74b, a1: -91, a2: -91}
run: hl.lwip.u [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x914, memory: {0x911: 0538ed7391f75679}}
    run: hl.lwip.u [a0, -3], ->a1, a2
    expect: {fault: DataAlignment, address: 0x911}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x906, memory: {0x912: 7bc525bfcb064e5b}}
    run: hl.lwip.u [a0, 12], ->a1, a2
    expect: {fault: DataAlignment, address: 0x912}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1009, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 69f942a2}}
    run: hl.lwip.u [a0, -13], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc02, ring: 12, memory: {0xbfc: 8d05bbcdf7a32623}}
    run: hl.lwip.u [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000902}
    run: hl.lwip.u [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x100000910}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000918}
    run: hl.lwip.u [a0, -8], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000910}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000000919}
    run: hl.lwip.u [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0x4000000000910}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x99c, a0: 0xff8, a3: 0x200, handled_traps: 1, memory: {0x9a0: 8111009f31e4c9a6}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwip.u [a0, 4], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwip.u [a0, 4], ->a1, a2
    expect: {tpc: 0x106, a0: 0x99c, a1: 0xffffffff9f001181, a2: 0xffffffffa6c9e431}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x750: 1d14268167a57d74}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwip.u [t#1, 5], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwip.u [t#2, 5], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwip.u [t#3, 5], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwip.u [t#4, 5], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwip.u [u#1, 5], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwip.u [u#2, 5], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwip.u [u#3, 5], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwip.u [u#4, 5], ->a1, a2
