id: PTO-AVS-SCALAR-ALU-QUEUE-ALIAS-EXEC-002
summary: "SUB: routing, own queue"
instruction: SUB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x810169d1f27bd5a4], u: [28, 29, 30, 0xbe26bca1e9427983]}
    run: sub t#4, u#4.uw<<8, ->u
    expect: {u: [0x810168e8b00252a4, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x66a0109daad1d597], u: [28, 29, 30, 0x38d2d3daea16857d]}
    run: sub u#4, t#4.sw<<26, ->t
    expect: {t: [0x3a278c848e16857d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9c667a7af4419ee3, 0xc0d774edcbe8f70a]}
    run: sub u#1, u#2.uw<<7, ->u
    expect: {u: [0x9c667a14ffc619e3, 0x9c667a7af4419ee3, 0xc0d774edcbe8f70a]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc83c8ca5df2bfbbf]}
    run: "(sub t#1, t#1<<31, ->t)*2"
    expect: {t: [0xa91090e6df2bfbbf, 0xd8a68ec65f2bfbbf, 0xc83c8ca5df2bfbbf]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc8227d1175a03b2]}
    run: sub t#4, t#4.neg, ->t
    expect: {t: [0x19044fa22eb40764, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xde52e24fc68c9f4e]}
    run: "(sub u#1, u#1<<26, ->u)*2"
    expect: {u: [0x54fe7d55568c9f4e, 0x9f38afd28e8c9f4e, 0xde52e24fc68c9f4e]}
