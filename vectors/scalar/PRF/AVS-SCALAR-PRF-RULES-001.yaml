id: AVS-SCALAR-PRF-RULES-001
summary: "PRF: bystanders, own queue, threefold aliasing"
instruction: PRF
origin: avs fill, with the model's results
run: prf [a0, a1.sw<<23], unused=25
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1895dcec1fb0c762, a1: 0x7e92299bfe0cb673}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe4f634b874ec2b54, GLOBAL_PTR: 0xa86cb4024a8ee8f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb3125441a896c78a, ETEMP_ACR0: 0x4cdb2abeb580e90b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6c3097d28a73b89b]}
    run: prf [t#1, t#1.sw<<7], unused=12
  - name: all from t#4
    given: {t: [24, 25, 26, 0x41acb8942389006c]}
    run: prf [t#4, t#4.neg<<8], unused=17
  - name: all from u#1
    given: {u: [0x7350b61d8cc8acf0]}
    run: prf [u#1, u#1<<12], unused=16
  - name: all from u#4
    given: {u: [28, 29, 30, 0x594234869667dae4]}
    run: prf [u#4, u#4.sw<<9], unused=20
