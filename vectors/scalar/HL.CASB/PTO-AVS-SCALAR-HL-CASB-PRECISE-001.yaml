id: PTO-AVS-SCALAR-HL-CASB-PRECISE-001
summary: "HL.CASB: faults, kept reservation, reissue, missing entries"
instruction: HL.CASB
origin: avs fill, with the model's results
given: {a0: 0x790, a1: 0x226c6013371dfed, a2: 0x10739bca8550ab7b, a3: -91}
run: hl.casb.aqrl [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x403f15e039271f82, a2: 0xaf5cee586b52401c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.casb.f [a0], a1, a2, ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x721d9b4a127405c7, a2: 0xdc35d94da32425e1, ring: 12, memory: {0xc00: c7}}
    run: hl.casb.f [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000a40, a1: 0x977fe084462f9bbf, a2: 0x3438ddf17b0de0d5}
    expect: {fault: DataPage, address: 0x100000a40}
  - name: bit 63 set
    given: {a0: 0x8000000000000a40, a1: 0xd0feea811e8be0c1, a2: 0x2920a560af169198}
    run: hl.casb.aqrlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x8000000000000a40}
  - name: the top of the address space
    given: {a0: -1, a1: 0x1fe8641b771bfa40, a2: 0x8a771fed37b0c14d}
    run: hl.casb.aq [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x1000000000000a40, a1: 0x31ae0781bf380bbc, a2: 0xc9814582ea7d70e3}
    expect: {fault: DataPage, address: 0x1000000000000a40}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  tags: [memory-bound]
  cases:
  - name: with a reservation
    breaks: access-in-memory
    given: {a0: 0x10000000000, a1: 1, a2: 2, reservation: 0x680}
    run: hl.casb [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x10000000000}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x898, a0: 0x1000, a1: 0x29a23f90ab6c0e39, a2: 0x33203c5577a6e41c, a4: 0x200, handled_traps: 1, memory: {0x898: 39}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.casb.aq [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.casb.aq [a0], a1, a2, ->a3
    expect: {tpc: 0x106, a0: 0x898, a3: 57, memory: {0x898: 1c}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x790: ed}}
    run: hl.casb.aqrl [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x790: ed}}
    run: hl.casb.aqrl [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x790: ed}}
    run: hl.casb.aqrl [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x790: ed}}
    run: hl.casb.aqrl [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x790: ed}}
    run: hl.casb.aqrl [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x790: ed}}
    run: hl.casb.aqrl [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x790: ed}}
    run: hl.casb.aqrl [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x790: ed}}
    run: hl.casb.aqrl [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, u: [28, 29, 30, 31], memory: {0x740: 3a}}
    run: hl.casb.aqf [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, t: [24], memory: {0x740: 3a}}
    run: hl.casb.aqf [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, t: [24, 25], memory: {0x740: 3a}}
    run: hl.casb.aqf [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, t: [24, 25, 26], memory: {0x740: 3a}}
    run: hl.casb.aqf [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, t: [24, 25, 26, 27], memory: {0x740: 3a}}
    run: hl.casb.aqf [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, u: [28], memory: {0x740: 3a}}
    run: hl.casb.aqf [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, u: [28, 29], memory: {0x740: 3a}}
    run: hl.casb.aqf [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x740, a1: 0x40e341b0c1d75b3a, a2: 0x3448408daaa53809, u: [28, 29, 30], memory: {0x740: 3a}}
    run: hl.casb.aqf [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, u: [28, 29, 30, 31], memory: {0x52e: 90}}
    run: hl.casb.f [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, t: [24], memory: {0x52e: 90}}
    run: hl.casb.f [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, t: [24, 25], memory: {0x52e: 90}}
    run: hl.casb.f [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, t: [24, 25, 26], memory: {0x52e: 90}}
    run: hl.casb.f [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, t: [24, 25, 26, 27], memory: {0x52e: 90}}
    run: hl.casb.f [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, u: [28], memory: {0x52e: 90}}
    run: hl.casb.f [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, u: [28, 29], memory: {0x52e: 90}}
    run: hl.casb.f [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x52e, a1: 0x1876057453942590, a2: 0x881d06bfa68f2d04, u: [28, 29, 30], memory: {0x52e: 90}}
    run: hl.casb.f [a0], a1, u#4, ->a3
