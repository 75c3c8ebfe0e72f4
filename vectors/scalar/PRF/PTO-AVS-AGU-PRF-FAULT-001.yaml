id: PTO-AVS-AGU-PRF-FAULT-001
summary: PRF faults on a missing source, but on no address
instruction: PRF
origin: avs fill, with the model's results
run: prf [a0, a1]
cases:
- rule: No address makes a prefetch fault
  expect: {}
  cases:
  - name: an odd address
    given: {a0: 0x401}
  - name: past the end
    given: {a0: 0x1000}
  - name: the top of the address space
    given: {a0: -1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x6447038c3ed1bff9, 30, 31]}
    run: prf [t#1, u#2.sw<<16], unused=19
  - name: SrcR finds no u#1
    given: {t: [0x6e13af03472c3196, 25, 26, 27]}
    run: prf [t#1, u#1.uw<<21], unused=17
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x7f8c4aae715229f3, 30, 31]}
    run: prf [t#4, u#2.neg<<18], unused=18
  - name: SrcR finds no u#4
    given: {t: [0x113561f86bbc2b67, 25, 26, 27], u: [28, 29, 30]}
    run: prf [t#1, u#4.neg<<11], unused=15
