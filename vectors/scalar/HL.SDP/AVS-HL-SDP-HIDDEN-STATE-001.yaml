id: AVS-HL-SDP-HIDDEN-STATE-001
summary: HL.SDP among system registers and a reservation
instruction: HL.SDP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0x6f8, 26, 0x755ce32001e8d9f0], u: [-14, 29, 30, 0xebf5ba0e8516c67], memory: {0x688: a11bda01c9fd33b6 33e32b6ecdcbef5a}}
run: hl.sdp t#4, u#4, [t#2, u#1<<3]
expect: {memory: {0x688: f0d9e80120e35c75 676c51e8a05bbf0e}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x15eda05a64e4589b, GLOBAL_PTR: 0x4732f9ab6b7f1a47}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x28c5267b243221b, ETEMP_ACR0: 0x6c07c4c99faa47b2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
