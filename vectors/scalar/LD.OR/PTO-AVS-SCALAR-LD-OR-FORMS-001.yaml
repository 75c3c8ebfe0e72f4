id: PTO-AVS-SCALAR-LD-OR-FORMS-001
summary: LD.OR takes its operands from any register or queue, with any hints
instruction: LD.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xaf0], u: [28, 29, 0xbd8530122ce9004, 31], memory: {0xaf0: 4a5aa898f368a0b7}}
    run: ld.or.aqrl [t#4], u#3, ->u
    expect: {u: [0xb7a068f398a85a4a, 28, 29, 0xbd8530122ce9004], memory: {0xaf0: 4edaeebaf37bf8bf}}
  - name: U to T
    given: {t: [0x91a179c450fa3904, 25, 26, 27], u: [28, 0x9c0, 30, 31], memory: {0x9c0: f3dea009d20c904c}}
    run: ld.or.rlf [u#2], t#1, ->t
    expect: {t: [0x4c900cd209a0def3, 0x91a179c450fa3904, 25, 26], memory: {0x9c0: f7fffa59d67db1dd}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x264cf9b19f7907f9, s0: 0x5a0, memory: {0x5a0: c46ba6d06d587c4e}}
    run: ld.or.aqrlf [s0], a0, ->s0
    expect: {s0: 0x4e7c586dd0a66bc4, memory: {0x5a0: fd6fffdffdf97c6e}}
  - name: RegDst is SrcR
    given: {a0: 0x968, s0: 0xccdcfae49e892abb, memory: {0x968: 900b602235d8df3e}}
    run: ld.or [a0], s0, ->s0
    expect: {s0: 0x3edfd83522600b90, memory: {0x968: bb2be9bef5fadffe}}
  - name: one register in every source
    given: {a0: -91, s0: 0x650, memory: {0x650: 3e987e7f4d35917f}}
    run: ld.or.aqrl [s0], s0, ->a0
    expect: {a0: 0x7f91354d7f7e983e, memory: {0x650: 7e9e}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa40, a1: -91, memory: {0xa40: 156bebb967b9794b}}
    run: ld.or.aqf [a0], zero, ->a1
    expect: {a1: 0x4b79b967b9eb6b15}
  - name: RegDst is zero
    given: {a0: 0x880, a1: 0x34546cf44383753, memory: {0x880: 47ca2f8a0b595d92}}
    run: ld.or.aqf [a0], a1, ->zero
    expect: {memory: {0x880: 57ff3fcecf5f5d93}}
  - name: RegDst discards
    given: {a0: 0x518, a1: 0x156adb8c76ffdf10, memory: {0x518: 458575e953433db2}}
    run: ld.or.aqrlf [a0], a1, ->discard25
    expect: {memory: {0x518: 55dfffffdfdb7fb7}}
