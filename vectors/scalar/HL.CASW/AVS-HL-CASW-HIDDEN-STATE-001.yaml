id: AVS-HL-CASW-HIDDEN-STATE-001
summary: HL.CASW among system registers and a reservation
instruction: HL.CASW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0xcd99a0fb94e5847c, ra: -91, s6: 0xaf86068b609281cc, s7: 0x9bc, memory: {0x9bc: 7c84e594}}
run: hl.casw.rl [s7], a7, s6, ->ra
expect: {ra: 0xffffffff94e5847c, memory: {0x9bc: cc819260}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x39e4d76ef2bce90b, GLOBAL_PTR: 0x63c21e738e739345}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6566d4c1048483fd, ETEMP_ACR0: 0xa353ead2c6e722e9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
