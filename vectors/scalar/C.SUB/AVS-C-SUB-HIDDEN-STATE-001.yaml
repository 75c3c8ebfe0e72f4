id: AVS-C-SUB-HIDDEN-STATE-001
summary: C.SUB among system registers and a reservation
instruction: C.SUB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0x98382a1654606cbb, s1: 0x8ed0da23ad031ee3}
run: c.sub s1, a4, ->t
expect: {t: [0xf698b00d58a2b228]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5789d59375ffa52, GLOBAL_PTR: 0x6aaa3eeca14567ac}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x60458afee49be47f, ETEMP_ACR0: 0x92546aae7f40fa15, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
