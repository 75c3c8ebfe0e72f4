id: PTO-AVS-SCALAR-ORW-ALIASES-001
summary: "ORW: routing, own queue, aliasing, nowhere, missing entries"
instruction: ORW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x97ffaca9afab8f7f], u: [28, 29, 30, 0xc80c177cd22a6d44]}
    run: orw t#4, u#4.uw<<7, ->u
    expect: {u: [0xffffffffbfbfaf7f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x124b9efa60fcf6d3], u: [28, 29, 30, 0x913258a6ed40f941]}
    run: orw u#4, t#4.sw<<6, ->t
    expect: {t: [0xffffffffff7dfdc1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x55edc6492aa51208, 0xa66412fa771897b0]}
    run: orw u#1, u#2.not<<22, ->u
    expect: {u: [0x3be51208, 0x55edc6492aa51208, 0xa66412fa771897b0]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9c4e97ccad0e1a62]}
    run: "(orw t#1, t#1.uw<<16, ->t)*2"
    expect: {t: [0xffffffffbf6e1a62, 0xffffffffbf6e1a62, 0x9c4e97ccad0e1a62]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x617d2ea306ad7d70]}
    run: orw t#4, t#4<<11, ->t
    expect: {t: [0x6feffd70, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x869d2c80858cad99]}
    run: "(orw u#1, u#1.sw<<20, ->u)*2"
    expect: {u: [0xffffffffdd9cad99, 0xffffffffdd9cad99, 0x869d2c80858cad99]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x63214550ac3c13ea]}
    run: orw u#4, u#4.sw<<24, ->u
    expect: {u: [0xffffffffee3c13ea, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xb715490188f93c16, x3: 0xb53174385106e9d3}
    run: orw x3, a0<<27, ->x3
    expect: {x3: 0xfffffffff106e9d3}
  - name: RegDst is SrcR
    given: {a0: 0xe318cca6bb3290fe, x3: 0xfbcde6a709821c0b}
    run: orw a0, x3.sw, ->x3
    expect: {x3: 0xffffffffbbb29cff}
  - name: one register in every source
    given: {a0: -91, x3: 0x4e228e46dabd869c}
    run: orw x3, x3.sw<<7, ->a0
    expect: {a0: 0xffffffffdeffce9c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xeeeb9312dc60f608}
    run: orw zero, a0.uw<<9, ->a1
    expect: {a1: 0xffffffffc1ec1000}
  - name: SrcR is zero
    given: {a0: 0xaa540847002f7da1}
    run: orw a0, zero.uw<<25, ->a1
    expect: {a1: 0x2f7da1}
  - name: RegDst is zero
    given: {a0: 0xc2b79d5d3eb04433, a1: 0xece3a639d76c0da4}
    run: orw a0, a1.sw<<16, ->zero
  - name: discard codes
    given: {a0: 0xbb1b40daff84c541, a1: 0x73c266f96b249db5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      orw a0, a1.sw<<21, ->discard25
      orw a0, a1.sw<<21, ->discard27
      orw a0, a1.sw<<21, ->discard29
      orw a0, a1.sw<<21, ->discard26
      orw a0, a1.sw<<21, ->discard24
      orw a0, a1.sw<<21, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xf0c335b129345ba1, a1: 0x7c697b7d3f4a6599, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: orw t#1, u#2.not<<2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: orw t#2, a1.not<<2, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: orw t#3, a1.not<<2, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: orw t#4, a1.not<<2, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: orw u#1, t#2.not<<2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: orw u#2, a1.not<<2, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: orw u#3, a1.not<<2, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: orw u#4, a1.not<<2, ->a2
  - name: SrcR is t#1
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, u: [28, 29, 30, 31]}
    run: orw u#1, t#1.not<<9, ->a2
  - name: SrcR is t#2
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, t: [24]}
    run: orw a0, t#2.not<<9, ->a2
  - name: SrcR is t#3
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, t: [24, 25]}
    run: orw a0, t#3.not<<9, ->a2
  - name: SrcR is t#4
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, t: [24, 25, 26]}
    run: orw a0, t#4.not<<9, ->a2
  - name: SrcR is u#1
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, t: [24, 25, 26, 27]}
    run: orw t#1, u#1.not<<9, ->a2
  - name: SrcR is u#2
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, u: [28]}
    run: orw a0, u#2.not<<9, ->a2
  - name: SrcR is u#3
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, u: [28, 29]}
    run: orw a0, u#3.not<<9, ->a2
  - name: SrcR is u#4
    given: {a0: 0xca6e3c50b36cd63c, a1: 0x570d238762263a42, u: [28, 29, 30]}
    run: orw a0, u#4.not<<9, ->a2
