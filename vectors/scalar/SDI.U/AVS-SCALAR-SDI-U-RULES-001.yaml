id: AVS-SCALAR-SDI-U-RULES-001
summary: "SDI.U: bystanders"
instruction: SDI.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xf6e1e527c1a30d4f, a1: 0x460, memory: {0x458: f1cc82c77e2ffa16}}
run: sdi.u a0, [a1, -8]
expect: {memory: {0x458: 4f0da3c127e5e1f6}}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc0b3faff07c01ae, GLOBAL_PTR: 0x3656857b09f35bf2}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9befddfd8e33762c, ETEMP_ACR0: 0x125cddfccfe1af85, EBARG_TPC_ACR0: 0}}
