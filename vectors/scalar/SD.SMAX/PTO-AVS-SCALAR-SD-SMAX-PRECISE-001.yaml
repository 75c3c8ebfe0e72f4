id: PTO-AVS-SCALAR-SD-SMAX-PRECISE-001
summary: "SD.SMAX: faults, kept reservation, reissue, missing entries"
instruction: SD.SMAX
origin: avs fill, with the model's results
given: {a0: 0x610, a1: 0x67bd5b2838b3b911}
run: sd.smax.f [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xae1, a1: 0x78fc7ac2381a5ce6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xae1: 1bc57ba656945a6a}}
    expect: {fault: DataAlignment, address: 0xae1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xae2, a1: 0x501ba1185cc239b3, memory: {0xae2: 20a13117c45f4648}}
    expect: {fault: DataAlignment, address: 0xae2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xae4, a1: 0x618fa74b8b0800b3, memory: {0xae4: 2abdd6e0ec30585b}}
    run: sd.smax.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xae4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x6dd1a332db7f8f5d}
    run: sd.smax.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x6c32d4f11d543d28}
    run: sd.smax.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x4db16ff7f2211c22, ring: 11, memory: {0xc00: 98a94bf6d885b54b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000ae0, a1: 0x71c538dcfa0dda44}
    run: sd.smax.rl [a0], a1
    expect: {fault: DataPage, address: 0x100000ae0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000ae0, a1: 0x708a772c8ff6190b}
    run: sd.smax [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000ae0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x7555b17880555897}
    run: sd.smax [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000ae0, a1: 0x5ab6a06a9678572c}
    expect: {fault: DataPage, address: 0x1000000ae0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xae9, a1: 1, reservation: 0xac0, memory: {0xae9: ffffffffffffffff}}
    run: sd.smax [a0], a1
    expect: {fault: DataAlignment, address: 0xae9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x640, a0: 0x641, a1: 0x614fd593cddef96c, a2: 0x200, handled_traps: 1, memory: {0x640: 680415df6c9aff47}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.smax.rlf [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.smax.rlf [a0], a1
    expect: {tpc: 0x104, a0: 0x640, memory: {0x640: 6cf9decd93d54f61}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x610: 90bb6974423f9940}}
    run: sd.smax.rlf [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, u: [28, 29, 30, 31], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, t: [24], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, t: [24, 25], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, t: [24, 25, 26], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, t: [24, 25, 26, 27], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, u: [28], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, u: [28, 29], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x780, a1: 0x6ed2208dfd1ca820, u: [28, 29, 30], memory: {0x780: ea01450706852f63}}
    run: sd.smax.f [a0], u#4
