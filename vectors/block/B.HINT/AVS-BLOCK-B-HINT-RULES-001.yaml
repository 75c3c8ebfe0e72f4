id: AVS-BLOCK-B-HINT-RULES-001
summary: "B.HINT: bystanders"
instruction: B.HINT
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT BR.likely, TEMP.cool, 0x7de; lsrget 2, ->s2; BSTOP
expect: {s2: 5}
cases:
- name: form 1, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: form 1, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5c7fd89737675f89, GLOBAL_PTR: 0x8c481838a010cf19}}
- name: form 1, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x255107653ce4fe8f, ETEMP_ACR0: 0xb57ab98c18e2987e, EBARG_TPC_ACR0: 0}}
- name: form 2, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run1 BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.HINT TRACE.end; lsrget 2, ->s2; BSTOP
  expect:
  - {s2: 0x80}
  - {}
- name: form 2, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x397d3a19228d4850, GLOBAL_PTR: 0x2ef734dd2b46ecaf}}
  run: *run1
  expect:
  - {s2: 0x80}
  - {}
- name: form 2, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5bc05126ebad85fe, ETEMP_ACR0: 0x5816ca2bd82cdadc, EBARG_TPC_ACR0: 0}}
  run: *run1
  expect:
  - {s2: 0x80}
  - {}
